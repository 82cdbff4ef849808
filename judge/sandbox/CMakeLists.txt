judge_module(sandbox USES base LINKS PkgConfig::libseccomp)
