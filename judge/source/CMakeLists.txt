judge_module(source USES kit toolchain)
