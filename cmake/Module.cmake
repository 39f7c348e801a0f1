# clptx_module(FOLDER NAMESPACE [PROGRAM NAME] [PARTS FOLDER...] [USES TARGET...] [HIDES TARGET...] [LIBRARIES LIBRARY...])
#
# Makes one target of the C++ in FOLDER and in its subfolders PARTS. That is the program NAME, or else the library
# clptx_X, where X is the folder's own name. It may include the headers of the modules that it USES or HIDES, and of
# those that they use in turn; what it HIDES is not passed on to its own users. scripts/check_modules.py reads these
# calls, and holds the includes and namespaces to them.
function(clptx_module folder namespace)
  cmake_parse_arguments(PARSE_ARGV 2 module "" PROGRAM "PARTS;USES;HIDES;LIBRARIES")
  set(patterns . ${module_PARTS})
  list(TRANSFORM patterns REPLACE ".+" "${folder}/\\0/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  list(TRANSFORM sources REPLACE "/(\\./)+" "/")
  if(module_PROGRAM)
    set(target ${module_PROGRAM})
    add_executable(${target} ${sources})
  else()
    cmake_path(SET path NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/)
    string(REGEX REPLACE ".*/([^/]+)/$" "clptx_\\1" target ${path})
    add_library(${target} STATIC ${sources})
  endif()
  target_link_libraries(${target} PUBLIC ${module_USES} ${module_LIBRARIES} PRIVATE ${module_HIDES})
endfunction()
