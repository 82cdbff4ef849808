judge_module(grading USES kit toolchain)
