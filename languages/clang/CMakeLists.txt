clptx_module(. clptx::lang::compiler USES clptx_languages clptx_platform)

# LLVM's own CMake package insists on every tool and optional library of its build, so ask llvm-config instead.
find_program(LLVM_CONFIG NAMES llvm-config-19 llvm-config REQUIRED DOC "llvm-config of LLVM 19")
function(llvm_config variable)
  execute_process(COMMAND ${LLVM_CONFIG} ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  separate_arguments(output UNIX_COMMAND "${output}")
  list(TRANSFORM output REPLACE "^/" "${CMAKE_SYSROOT}/")
  set(${variable} ${output} PARENT_SCOPE)
endfunction()
llvm_config(llvm_version --version)
if(NOT llvm_version MATCHES "^19\\.")
  message(FATAL_ERROR "clptx needs LLVM 19, but ${LLVM_CONFIG} is ${llvm_version}. Set LLVM_CONFIG.")
endif()
llvm_config(llvm_include_dir --includedir)
llvm_config(llvm_library_dir --libdir)
llvm_config(llvm_libraries --link-static --libfiles frontendopenmp option profiledata windowsdriver)
find_path(CLANG_HEADER_DIR opencl-c.h PATHS ${llvm_library_dir}/clang/19/include NO_DEFAULT_PATH REQUIRED
          NO_CMAKE_FIND_ROOT_PATH)
find_library(ZSTD_LIBRARY zstd REQUIRED)

set(clang_libraries Tooling Index Format ToolingInclusions ToolingCore Rewrite Frontend Driver Parse Serialization Sema
                    APINotes Analysis ASTMatchers Edit AST Lex Basic Support)
list(TRANSFORM clang_libraries REPLACE "(.+)" "${llvm_library_dir}/libclang\\1.a")

clptx_module(worker clptx::lang::compiler::worker PROGRAM clptx-clang USES clptx_clang
             LIBRARIES ${clang_libraries} ${llvm_libraries} ZLIB::ZLIB ${ZSTD_LIBRARY})
target_include_directories(clptx-clang SYSTEM PRIVATE ${llvm_include_dir})
# GCC finds false null pointers in Clang's inline functions. Without relocations the program starts in half the time.
target_compile_options(clptx-clang PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-Wno-nonnull>)
if(CLPTX_SANITIZERS)
  # Clang's libraries are not instrumented, and their inline functions break if only our copies are.
  target_compile_options(clptx-clang PRIVATE -fno-sanitize=all)
endif()
target_link_options(clptx-clang PRIVATE -no-pie LINKER:--gc-sections)
clptx_embed(clptx-clang clptx_opencl_header ${CLANG_HEADER_DIR}/opencl-c.h)
clptx_embed(clptx-clang clptx_opencl_base_header ${CLANG_HEADER_DIR}/opencl-c-base.h)
