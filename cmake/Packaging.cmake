# The build folder is laid out as an installation is: bin/, lib/ and share/. Packages are copies of it.

set(share ${PROJECT_BINARY_DIR}/share)

foreach(language opencl ptx)
  add_library(neovim-${language} MODULE grammars/tree-sitter-${language}/src/parser.c)
  set_target_properties(neovim-${language} PROPERTIES PREFIX "" OUTPUT_NAME ${language}
                                                      LIBRARY_OUTPUT_DIRECTORY ${share}/clptx/neovim/parser)
  install(DIRECTORY grammars/tree-sitter-${language}/queries/ DESTINATION share/clptx/neovim/queries/${language})
  add_dependencies(programs neovim-${language})
endforeach()

# A sanitized program is for tests, and is too slow to write the manual with.
if(CLPTX_NATIVE_BUILD)
  install(DIRECTORY ${CLPTX_NATIVE_BUILD}/share/ DESTINATION share PATTERN parser EXCLUDE)
elseif(NOT CLPTX_SANITIZERS)
  set(completions ${share}/bash-completion/completions/clptx ${share}/zsh/vendor-completions/_clptx
                  ${share}/fish/vendor_completions.d/clptx.fish)
  set(shells bash zsh fish)
  foreach(shell file IN ZIP_LISTS shells completions)
    cmake_path(GET file PARENT_PATH folder)
    add_custom_command(OUTPUT ${file} COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
                       COMMAND clptx usage ${shell} > ${file} DEPENDS clptx)
  endforeach()
  # The root has no clptx.toml above it, whose databases would be added.
  add_custom_command(OUTPUT ${share}/man/man1/clptx.1 ${share}/clptx/html/index.html
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${share}/man ${share}/clptx/html
    COMMAND clptx docgen --format man -o ${share}/man
    COMMAND clptx docgen --format html -o ${share}/clptx/html
    COMMAND ${CMAKE_COMMAND} -E make_directory ${share}/man/man1
    COMMAND clptx usage man > ${share}/man/man1/clptx.1
    WORKING_DIRECTORY / DEPENDS clptx COMMENT "Writing the manual")
  add_custom_target(manual ALL DEPENDS ${completions} ${share}/man/man1/clptx.1)
endif()

# clptx looks for the other two beside itself. The tarball's libraries need each other, which RUNPATH would not allow.
# CMake's placeholder for that path would make an uninstalled program load libraries from the working folder.
set_target_properties(clptx clptx-clang clptx-driver PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/clptx"
                                                                BUILD_WITH_INSTALL_RPATH ON)
target_link_options(clptx PRIVATE LINKER:--disable-new-dtags)
install(TARGETS clptx clptx-clang clptx-driver DESTINATION bin)
install(TARGETS clptx-capture DESTINATION lib/clptx)
install(DIRECTORY ${share}/ DESTINATION share)
install(DIRECTORY editors/neovim/ DESTINATION share/clptx/neovim PATTERN queries EXCLUDE)
install(FILES editors/clptx.schema.json DESTINATION share/clptx)
install(DIRECTORY docs examples DESTINATION share/doc/clptx)
install(FILES README.md CHANGELOG.md NOTICES.md DESTINATION share/doc/clptx)
install(FILES LICENSE DESTINATION share/doc/clptx RENAME copyright)
install(FILES grammars/tree-sitter-opencl/NOTICE DESTINATION share/doc/clptx/licenses RENAME tree-sitter-c)
foreach(package libclang-19-dev libcereal-dev libcli11-dev libflatbuffers-dev libfmt-dev libgmp10 libicu72 liblzma5
                libmpfr6 libsqlite3-0 libtomlplusplus-dev libtree-sitter-dev libxml2 libzstd1 nlohmann-json3-dev opencl-c-headers zlib1g)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION share/doc/clptx/licenses RENAME ${package} OPTIONAL)
endforeach()
foreach(licence Apache-2.0 GPL-3 LGPL-3)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION share/doc/clptx/licenses OPTIONAL)
endforeach()

# All packages but the .deb carry the shared libraries. libxml2 needs ICU only for encodings that iconv lacks, so ICU's
# 31 MB of data give way to a library with none, as ICU allows.
find_package(ICU REQUIRED COMPONENTS data)
string(REGEX MATCH "^[0-9]+" icu_major ${ICU_VERSION})
file(CONFIGURE OUTPUT empty_icu_data.c CONTENT "const char icudt${icu_major}_dat[64] = {0};\n")
add_library(empty-icu-data SHARED ${PROJECT_BINARY_DIR}/empty_icu_data.c)
set_target_properties(empty-icu-data PROPERTIES OUTPUT_NAME icudata SUFFIX .so.${icu_major}
                                                LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/empty-icu-data)
add_dependencies(programs empty-icu-data)
install(TARGETS empty-icu-data DESTINATION lib/clptx COMPONENT libraries EXCLUDE_FROM_ALL)
configure_file(cmake/InstallLibraries.cmake.in InstallLibraries.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/InstallLibraries.cmake COMPONENT libraries EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Language server, linter, reference and verifier for OpenCL C and PTX")
set(CPACK_PACKAGE_DESCRIPTION "clptx explains what a builtin or an instruction does, flags the wrong variant
in the editor and in CI, and checks the answer on a GPU.")
set(CPACK_PACKAGE_CONTACT "The clptx project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME clptx-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/PackageContents.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ocl-icd-libopencl1, pocl-opencl-icd | opencl-icd")
include(CPack)
