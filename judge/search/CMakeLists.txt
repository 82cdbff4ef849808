judge_module(search USES judging)
