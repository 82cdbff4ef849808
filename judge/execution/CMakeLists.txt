judge_module(execution USES source)
