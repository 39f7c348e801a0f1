clptx_module(. clptx::lang USES clptx_database clptx_platform)
add_subdirectory(clang)
clptx_module(ptx clptx::lang::ptx PARTS syntax checks editor USES clptx_languages clptx_article)
clptx_module(preprocessor clptx::lang::preprocessor USES clptx_clang)
clptx_embed(clptx_preprocessor clptx_toolkit_facts ${PROJECT_SOURCE_DIR}/specs/cuda/toolkit.txt)
clptx_module(inline_asm clptx::lang::inline_asm USES clptx_ptx clptx_preprocessor)
clptx_module(opencl clptx::lang::opencl PARTS analysis rules editor USES clptx_clang clptx_inline_asm
             LIBRARIES clptx_grammars)
clptx_module(host clptx::lang::host USES clptx_inline_asm)
