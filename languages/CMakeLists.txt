clptx_module(. clptx::lang USES clptx_database clptx_platform)
add_subdirectory(clang)
# For the table of Clang's options, which is data and needs none of its code.
get_directory_property(llvm_include_dir DIRECTORY clang DEFINITION llvm_include_dir)
target_include_directories(clptx_languages SYSTEM PRIVATE ${llvm_include_dir})
clptx_module(ptx clptx::lang::ptx PARTS syntax checks editor USES clptx_languages clptx_article)
clptx_module(preprocessor clptx::lang::preprocessor USES clptx_clang)
clptx_embed(clptx_preprocessor clptx_toolkit_facts ${PROJECT_SOURCE_DIR}/specs/cuda/toolkit.txt)
clptx_module(inline_asm clptx::lang::inline_asm USES clptx_ptx clptx_preprocessor)
clptx_embed(clptx_inline_asm clptx_ptx_effects ${PROJECT_SOURCE_DIR}/specs/ptx/effects.txt)
clptx_module(opencl clptx::lang::opencl PARTS analysis rules editor USES clptx_clang clptx_inline_asm
             LIBRARIES clptx_grammars)
clptx_module(host clptx::lang::host PARTS strings USES clptx_inline_asm clptx_opencl LIBRARIES clptx_host_grammars)
