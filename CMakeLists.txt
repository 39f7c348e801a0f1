cmake_minimum_required(VERSION 3.25)
file(STRINGS support/version.h version_line REGEX "kVersion =")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" clptx_version "${version_line}")
project(clptx VERSION ${clptx_version} LANGUAGES C CXX ASM)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests" ON)
set(CLPTX_SANITIZERS "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(CLPTX_NATIVE_BUILD "" CACHE PATH "When cross-compiling, a native build to take the database and the manual from")

find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(FlatBuffers REQUIRED)
find_package(fmt REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_path(OPENCL_INCLUDE_DIR CL/cl.h REQUIRED)

include(cmake/Embed.cmake)
include(cmake/Module.cmake)
include(cmake/Unity.cmake)

include_directories(${PROJECT_SOURCE_DIR})
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/generated)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wno-missing-field-initializers>")

# A program loads only the shared libraries that its own code needs.
add_link_options(LINKER:--as-needed)

if(CLPTX_SANITIZERS)
  add_compile_options(-fsanitize=${CLPTX_SANITIZERS} -fno-sanitize-recover=all)
  add_compile_definitions(CLPTX_SANITIZED)
  add_link_options(-fsanitize=${CLPTX_SANITIZERS})
endif()

add_subdirectory(grammars)
add_subdirectory(support)
add_subdirectory(model)
add_subdirectory(docgen)
add_subdirectory(languages)
add_subdirectory(device)
add_subdirectory(server)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

include(cmake/Packaging.cmake)
clptx_unite_folders(${PROJECT_SOURCE_DIR})
