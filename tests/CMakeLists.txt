find_package(GTest REQUIRED)
find_library(MPFR_LIBRARY mpfr REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(clptx-tests ${test_sources})
target_link_libraries(clptx-tests PRIVATE clptx_lint clptx_lsp clptx_import clptx_opencl GTest::gmock_main ${MPFR_LIBRARY})
target_compile_definitions(clptx-tests PRIVATE CLPTX_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Tests take far longer to optimise than to run.
target_compile_options(clptx-tests PRIVATE -O0)
add_dependencies(clptx-tests clptx)

include(GoogleTest)
gtest_discover_tests(clptx-tests DISCOVERY_MODE PRE_TEST)

if(CLPTX_SANITIZERS MATCHES fuzzer)
  add_executable(clptx-fuzz fuzz/targets.cpp)
  target_link_libraries(clptx-fuzz PRIVATE clptx_lint clptx_lsp clptx_import clptx_opencl -fsanitize=fuzzer)
endif()
