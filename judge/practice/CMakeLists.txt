judge_module(practice USES judging LINKS PkgConfig::sqlite3)
