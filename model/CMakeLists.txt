find_library(MPFR_LIBRARY mpfr REQUIRED)
clptx_module(numbers clptx::numbers USES clptx_support LIBRARIES ${MPFR_LIBRARY})

clptx_module(forms clptx::forms USES clptx_support)
# In alphabetical order, so basics.forms comes first.
file(GLOB form_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/specs/ptx/forms/*.forms)
set(tables ${CMAKE_CURRENT_BINARY_DIR}/all.forms)
add_custom_command(OUTPUT ${tables} COMMAND ${CMAKE_COMMAND} -E cat ${form_files} > ${tables} DEPENDS ${form_files})
clptx_embed(clptx_forms clptx_form_tables ${tables})
clptx_embed(clptx_forms clptx_ptx_constants ${PROJECT_SOURCE_DIR}/specs/ptx/constants.txt)
clptx_embed(clptx_forms clptx_ptx_fragments ${PROJECT_SOURCE_DIR}/specs/ptx/fragments.txt)

clptx_module(database clptx::db USES clptx_forms clptx_numbers LIBRARIES flatbuffers::flatbuffers ZLIB::ZLIB)
clptx_embed(clptx_database clptx_ptx_accumulation ${PROJECT_SOURCE_DIR}/specs/ptx/accumulation.txt)
set(schema_header ${PROJECT_BINARY_DIR}/generated/library_generated.h)
find_program(FLATC flatc REQUIRED)
add_custom_command(OUTPUT ${schema_header}
  COMMAND ${FLATC} --cpp -o ${PROJECT_BINARY_DIR}/generated ${CMAKE_CURRENT_SOURCE_DIR}/database/library.fbs
  DEPENDS database/library.fbs)
target_sources(clptx_database PRIVATE ${schema_header})
