clptx_module(make_database clptx::make_database PROGRAM clptx-make-database USES clptx_import clptx_clang)
file(GLOB_RECURSE spec_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/specs/*.xml ${PROJECT_SOURCE_DIR}/specs/*.ent)
set(database ${CMAKE_CURRENT_BINARY_DIR}/builtin.db)
if(CLPTX_NATIVE_BUILD)
  set(database ${CLPTX_NATIVE_BUILD}/server/builtin.db)
else()
  add_custom_command(OUTPUT ${database}
    COMMAND clptx-make-database ${PROJECT_SOURCE_DIR}/specs ${database}
    DEPENDS clptx-make-database clptx-clang ${spec_files}
    COMMENT "Building the signature database")
endif()

clptx_module(project clptx::project USES clptx_languages clptx_capture HIDES clptx_opencl clptx_host
             LIBRARIES LibXml2::LibXml2 tomlplusplus::tomlplusplus)
clptx_embed(clptx_project clptx_database ${database})
clptx_embed(clptx_project clptx_devices ${PROJECT_SOURCE_DIR}/specs/devices.toml)

clptx_module(lint clptx::lint USES clptx_project clptx_render)
clptx_module(lsp clptx::lsp USES clptx_project clptx_verify LIBRARIES LibXml2::LibXml2)
clptx_module(cli clptx::cli PROGRAM clptx USES clptx_lint clptx_lsp clptx_import clptx_opencl
             LIBRARIES CLI11::CLI11)
add_dependencies(clptx clptx-clang clptx-driver clptx-capture)

add_custom_target(programs DEPENDS clptx)
