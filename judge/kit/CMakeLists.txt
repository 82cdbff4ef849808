judge_module(kit USES base LINKS PkgConfig::tomlplusplus PkgConfig::libxxhash)
