// The resident compiler reads this once, before it forks. Whatever it names is then loaded from the
// precompiled header, and no job has to load it again. Nothing here is ever called or emitted.

namespace judge_resident_warm_up_ {
inline void judge_use_all_() {
  (void)&judge_warm_up_::use_everything;
}
}  // namespace judge_resident_warm_up_

// The parser looks one token ahead.
extern int judge_ready_;
;
