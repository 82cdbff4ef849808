judge_module(judging USES execution)
