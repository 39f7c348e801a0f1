clptx_module(docbook clptx::docbook USES clptx_database LIBRARIES LibXml2::LibXml2)
clptx_module(import clptx::importer USES clptx_docbook)
clptx_module(article clptx::article USES clptx_database)

clptx_module(render clptx::render USES clptx_article)
clptx_embed(clptx_render clptx_site_style ${CMAKE_CURRENT_SOURCE_DIR}/render/assets/site.css)
clptx_embed(clptx_render clptx_site_script ${CMAKE_CURRENT_SOURCE_DIR}/render/assets/site.js)
clptx_embed(clptx_render clptx_fragments_script ${CMAKE_CURRENT_SOURCE_DIR}/render/assets/fragments.js)
