judge_module(base USES sdk fmt::fmt Threads::Threads nlohmann_json::nlohmann_json LINKS PkgConfig::libxxhash)
