clptx_module(. clptx LIBRARIES cereal::cereal fmt::fmt nlohmann_json::nlohmann_json)
clptx_module(platform clptx::platform USES clptx_support LIBRARIES Threads::Threads)
