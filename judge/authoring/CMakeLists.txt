judge_module(authoring USES grading)
