#include "kit/approach.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::kit {

std::vector<Approach> load_approaches(const Problem& problem) {
  std::vector<Approach> approaches;
  for (const fs::path& path : list_folder(problem.approaches_folder())) {
    if (path.extension() != ".cpp") continue;
    Approach approach{.path = path, .source = read_kit_text(path)};
    approach.verdict = trim(between(approach.source, "// Verdict:", "\n"));
    approach.challenge_verdict = trim(between(approach.source, "// Challenge:", "\n"));
    if (approach.verdict.empty()) {
      throw Fault(path.string() + " declares no verdict. Add a line such as `// Verdict: AC`.");
    }
    approaches.push_back(std::move(approach));
  }
  return approaches;
}

std::vector<Approach> load_solutions(const Problem& problem) {
  problem.require_whole("solutions");
  const fs::path reference = problem.file("reference.cpp");
  std::vector<Approach> solutions = load_approaches(problem);
  solutions.insert(solutions.begin(), {reference, read_kit_text(reference), "AC"});
  return solutions;
}

}  // namespace judge::kit
