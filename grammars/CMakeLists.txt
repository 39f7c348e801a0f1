find_library(TREE_SITTER_LIBRARY tree-sitter REQUIRED)

# Each parser finds its own tree_sitter/parser.h beside it.
add_library(clptx_grammars STATIC tree-sitter-opencl/src/parser.c tree-sitter-ptx/src/parser.c)
target_link_libraries(clptx_grammars PUBLIC ${TREE_SITTER_LIBRARY})

# The grammars of host languages are other people's. npm fetches the versions that hosts/package-lock.json pins, checks
# their hashes, and runs none of their scripts.
find_program(NPM npm REQUIRED)
set(hosts ${CMAKE_CURRENT_BINARY_DIR}/hosts)
set(manifests hosts/package.json hosts/package-lock.json hosts/.npmrc)
foreach(language python rust)
  list(APPEND host_sources ${hosts}/node_modules/tree-sitter-${language}/src/parser.c
                           ${hosts}/node_modules/tree-sitter-${language}/src/scanner.c)
  install(FILES ${hosts}/node_modules/tree-sitter-${language}/LICENSE DESTINATION share/doc/clptx/licenses
          RENAME tree-sitter-${language})
endforeach()
add_custom_command(OUTPUT ${host_sources}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${hosts}
  COMMAND ${CMAKE_COMMAND} -E copy ${manifests} ${hosts}
  COMMAND ${NPM} ci --prefix ${hosts} --prefer-offline --no-audit --no-fund --loglevel=error
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} DEPENDS ${manifests} COMMENT "Fetching the Python and Rust grammars")
add_library(clptx_host_grammars STATIC ${host_sources})
target_link_libraries(clptx_host_grammars PUBLIC ${TREE_SITTER_LIBRARY})
foreach(language python rust)
  clptx_embed(clptx_host_grammars clptx_${language}_query ${CMAKE_CURRENT_SOURCE_DIR}/hosts/${language}.scm)
endforeach()
