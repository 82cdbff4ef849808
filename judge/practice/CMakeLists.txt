judge_module(practice USES explain LINKS PkgConfig::sqlite3)
