judge_module(practice USES tutor LINKS PkgConfig::sqlite3)
