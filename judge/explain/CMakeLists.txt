judge_module(explain USES search)
