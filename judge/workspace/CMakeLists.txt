judge_module(workspace USES grading LINKS PkgConfig::sqlite3)
