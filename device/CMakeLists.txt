clptx_module(driver clptx::driver USES clptx_platform)
clptx_module(driver/worker clptx::driver::worker PROGRAM clptx-driver USES clptx_driver LIBRARIES ${CMAKE_DL_LIBS})
target_include_directories(clptx-driver SYSTEM PRIVATE ${OPENCL_INCLUDE_DIR})

clptx_module(capture clptx::capture USES clptx_languages)
clptx_embed(clptx_capture clptx_program_caches ${PROJECT_SOURCE_DIR}/specs/program_caches.txt)
# The layer is loaded into the user's program, which has no sanitizer's library.
add_library(clptx-capture MODULE capture/layer.c)
set_target_properties(clptx-capture PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/clptx)
target_include_directories(clptx-capture SYSTEM PRIVATE ${OPENCL_INCLUDE_DIR})
target_compile_options(clptx-capture PRIVATE -Wall -Wextra -fno-sanitize=all)
target_link_options(clptx-capture PRIVATE -fno-sanitize=all)

clptx_module(run clptx::run USES clptx_driver clptx_languages HIDES clptx_opencl
             LIBRARIES tomlplusplus::tomlplusplus)
clptx_embed(clptx_run clptx_semantics ${PROJECT_SOURCE_DIR}/specs/semantics.toml)
clptx_embed(clptx_run clptx_cuda_definitions ${PROJECT_SOURCE_DIR}/specs/cuda/definitions.txt)

clptx_module(verify clptx::verify PARTS engine opencl ptx report USES clptx_run clptx_render)
clptx_embed(clptx_verify clptx_screen_kernel ${CMAKE_CURRENT_SOURCE_DIR}/verify/engine/screen_kernel.cl)
clptx_embed(clptx_verify clptx_check_kernel ${CMAKE_CURRENT_SOURCE_DIR}/verify/opencl/check_kernel.cl)
clptx_embed(clptx_verify clptx_ptx_check_kernel ${CMAKE_CURRENT_SOURCE_DIR}/verify/ptx/check_kernel.ptx)
clptx_embed(clptx_verify clptx_ptx_departures ${PROJECT_SOURCE_DIR}/specs/ptx/departures.txt)
clptx_embed(clptx_verify clptx_report_head ${CMAKE_CURRENT_SOURCE_DIR}/verify/report/report_head.html)
