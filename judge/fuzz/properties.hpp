#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/text.hpp"
#include "explain/causes.hpp"
#include "explain/row_difference.hpp"
#include "judging/examiner.hpp"
#include "kit/notation.hpp"
#include "source/tree.hpp"

// What must hold of each parser on any bytes. libFuzzer and the seeded tests both run these.
// A broken property throws std::logic_error.
namespace judge::fuzz {

inline void must(bool holds, const char* property) {
  if (!holds) throw std::logic_error(property);
}

inline const kit::Problem& problem_of_all_types() {
  static const kit::Problem problem{
      .signature = kit::parse_signature("vector<vector<string>> f(vector<vector<int>>& a, string "
                                        "s, vector<char> c, TreeNode* t, bool b)"),
      .comparison = kit::Comparison::outer_order_free};
  return problem;
}

inline void check_notation(std::string_view bytes) {
  const kit::Signature& signature = problem_of_all_types().signature;
  std::string input;
  try {
    input = kit::parse_input(bytes, signature);
  } catch (const InputError&) {
    return;
  }
  must(kit::parse_input(kit::describe_input(input, signature), signature) == input,
       "an input reads back as itself");
}

inline void check_signature(std::string_view bytes) {
  kit::Signature signature;
  try {
    signature = kit::parse_signature(bytes);
  } catch (const InputError&) {
    return;
  }
  must(kit::parse_signature(signature.text()) == signature, "a signature reads back as itself");
}

inline void check_case_file(std::string_view bytes) {
  const kit::Problem& problem = problem_of_all_types();
  const auto rewritten = [&](std::string_view text) {
    std::string out;
    for (const kit::Case& entry : kit::parse_cases(text, "f", kit::Group::hidden, problem)) {
      out += kit::format_case(entry, problem);
    }
    return out;
  };
  std::string once;
  try {
    once = rewritten(bytes);
  } catch (const Fault&) {
    return;
  }
  must(rewritten(once) == once, "cases read back as themselves");
}

/// A reply, an answer and a crash report all come from the solution's process.
inline void check_reply(std::string_view bytes) {
  if (const auto frame = execution::read_frame(std::string(bytes))) {
    must(execution::frame_is_complete(bytes), "a frame that reads is complete");
  }
  const kit::Problem& problem = problem_of_all_types();
  constexpr std::string_view right = R"([["a","b"],[]])";
  const bool equal =
      kit::digest_of(bytes, problem.comparison) == kit::digest_of(right, problem.comparison);
  must(equal == (bytes == right || bytes == R"([[],["a","b"]])"), "only a right answer matches");
  if (judging::well_formed(bytes, problem.signature.answer_type())) {
    must(kit::parse_answer(bytes, problem.signature) == bytes, "a well-formed answer is canonical");
    const auto rows = explain::compare_rows(right, bytes, problem.comparison);
    must(equal == (rows.missing.empty() && rows.extra.empty() && rows.duplicated.empty()),
         "the explanation agrees with the verdict");
  }
  must(!explain::classify_crash({.report = std::string(bytes)}).kind.empty(), "a crash has a kind");
}

/// The tree comes from a process that has run on an untrusted file.
inline void check_tree(std::string_view bytes) {
  const source::Tree tree("int f() {\nreturn f();\n}", bytes);
  const auto is_outside = [&](const source::Syntax& node) {
    return std::max(node.end, node.spelling.end) > tree.text().size() || node.begin > node.end ||
           node.statement >= std::ssize(tree.statements());
  };
  must(!any_node(tree.root(), is_outside), "every node lies in the file");
}

inline void check_printing(std::string_view bytes) {
  const std::string safe = printable(bytes);
  must(!contains(safe, "\033") && printable(safe) == safe, "printable text is safe and stays so");
}

struct Target {
  const char* name;
  void (*check)(std::string_view bytes);
  std::string_view example;
};

constexpr Target targets[] = {
    {"notation", check_notation,
     R"(a = [[1,-2],[]], s = "x\"\u00e9", c = ['a',"b"], t = [1,null,2], b = true)"},
    {"signature", check_signature, "vector<TreeNode*> f(const vector<long long>& a, char b);"},
    {"cases", check_case_file,
     "format: 1\n# note\ncase: a\ninput: [[1]]\n\"s\" [] [] false\nanswer: [[\"a\"]]\n"
     "case: b\ninput: [] '' [] [] true\n"
     "answer: digest 0123456789abcdef0123456789abcdef of 9000 bytes\n"},
    {"reply", check_reply, R"([[],["a","b"]])"},
    {"tree", check_tree,
     R"({"nodes":[["T","",0,0,0,0,0,0,0,0,1],["CompoundStmt","",0,0,0,8,23,8,23,0,1],)"
     R"(["CallExpr","",0,0,1,17,20,17,20,0,0]],"types":[["int",2,"",4,false,false]],)"
     R"("tokens":[[1,0,3],[0,4,5]],"unreadable":null})"},
    {"printing", check_printing, "cout << \"caf\u00e9\t\" << x;\n"}};

}  // namespace judge::fuzz
