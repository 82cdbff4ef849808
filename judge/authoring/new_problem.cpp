#include "authoring/new_problem.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "authoring/kit_access.hpp"
#include "authoring/problem_draft.hpp"
#include "authoring/problem_skeleton.hpp"
#include "base/text.hpp"

namespace judge::authoring {
namespace {

using kit::Scalar;
using kit::Type;

void refuse_bad_slug(const std::string& slug) {
  if (slug.empty() || slug.size() > 80 || slug.starts_with('-') || slug.ends_with('-') ||
      slug.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos ||
      slug.find_first_not_of("0123456789") == std::string::npos) {
    throw InputError(
        fmt::format("\"{}\" cannot name a problem. Use up to 80 lower-case letters, digits and "
                    "hyphens, such as knights-tour.",
                    shorten(slug, 100)));
  }
}

std::string title_from(std::string slug) {
  for (std::size_t at = 0; at < slug.size(); ++at) {
    if (slug[at] == '-') slug[at] = ' ';
    if (at == 0 || slug[at - 1] == ' ') slug[at] = static_cast<char>(std::toupper(slug[at]));
  }
  return slug;
}

int next_order(const kit::Kit& kit) {
  int last = 0;
  for (const std::string& slug : kit.slugs()) {
    try {
      last = std::max(last, kit::load_problem(kit.root(), slug).order);
    } catch (const Fault&) {
      continue;  // One broken problem need not hold up another.
    }
  }
  return last + 10;
}

std::string qualified(Type type) {
  return replace_all(replace_all(type.name(), "vector", "std::vector"), "string", "std::string");
}

/// A first guess at the rules of one parameter, for the author to correct.
struct Guess {
  std::string rules;       ///< Statements for `validate`.
  std::string constraint;  ///< The same for the statement.
};

Guess guess_rules(const std::string& name, Type type) {
  const auto guess = [&](std::string_view rules, std::string_view constraint) {
    return Guess{replace_all(rules, "@", name), replace_all(constraint, "@", name)};
  };
  if (type == Type{Scalar::integer} || type == Type{Scalar::long_integer}) {
    return guess("    require_between(\"@\", @, 1, 10);\n", "- `1 <= @ <= 10`\n");
  }
  if (type == Type{Scalar::tree}) {
    return guess("    require_length(\"@\", values_of(@), 1, 10);\n", "- `@` has 1 to 10 nodes.\n");
  }
  if (type.depth == 0 && type.scalar != Scalar::string) return {};
  Guess result = guess("    require_length(\"@\", @, 1, 10);\n", "- `1 <= @.length <= 10`\n");
  Guess items;
  if (type == Type{Scalar::integer, 1}) {
    items = guess("    require_each_between(\"@\", @, 1, 10);\n", "- `1 <= @[i] <= 10`\n");
  } else if (type == Type{Scalar::string} || type == Type{Scalar::character, 1}) {
    items = guess("    require_alphabet(\"@\", @, lowercase);\n",
                  "- `@` holds only lower-case letters.\n");
  }
  return {result.rules + items.rules, result.constraint + items.constraint};
}

/// Statements that give the variable `name` a random value within the guessed rules.
std::string guess_drawing(const std::string& name, Type type) {
  constexpr const char* scalars[] = {
      "random.between(1, most)",
      "random.between(1, most)",
      "random.one_in(2)",
      "random.pick(lowercase.substr(0, 3))",
      "random.word(random.between(1, most), \"abc\")",
      "random.tree(random.values(random.between(1, most), 1, most))"};
  std::string text = fmt::format("    {} {}", qualified(type), name);
  std::string target = name;
  std::string margin = "    ";
  if (type.depth > 0) text += "(random.between(1, most));\n";
  for (int level = 1; level <= type.depth; ++level) {
    const std::string item = fmt::format("{}_{}", name,
                                         level == type.depth ? "item"
                                         : level == 1        ? "row"
                                                             : "cell");
    text += fmt::format("{}for (auto&& {} : {}) {{\n", margin, item, target);
    margin += "  ";
    target = item;
    text += margin + item + (level < type.depth ? fmt::format(".resize(most);\n") : "");
  }
  text += fmt::format(" = {};\n", scalars[static_cast<int>(type.scalar)]);
  while (margin.size() > 4) {
    margin.resize(margin.size() - 2);
    text += margin + "}\n";
  }
  return text;
}

std::map<std::string, std::string> blanks_for(const kit::Kit& kit, const std::string& slug,
                                              const kit::Signature& signature) {
  std::map<std::string, std::string> blanks{
      {"@SLUG@", slug},
      {"@TITLE@", title_from(slug)},
      {"@ORDER@", std::to_string(next_order(kit))},
      {"@SIGNATURE@", signature.text()},
      {"@RETURN@\n", signature.result ? "    return {};\n" : ""}};
  std::vector<std::string> declarations;
  std::vector<std::string> variables;
  for (const auto& [type, name, by_reference] : signature.parameters) {
    const bool small = type.depth == 0 && type.scalar != Scalar::string;
    declarations.push_back(small ? qualified(type) + " " + name
                                 : fmt::format("const {}& {}", qualified(type), name));
    const bool taken = name == "random" || name == "size" || name == "most";
    variables.push_back(taken ? name + "_value" : name);
    const Guess guess = guess_rules(name, type);
    blanks["@RULES@\n"] += guess.rules;
    blanks["@CONSTRAINTS@\n"] += guess.constraint;
    blanks["@DRAWING@\n"] += guess_drawing(variables.back(), type);
  }
  blanks["@PARAMETERS@"] = join(declarations, ", ");
  blanks["@VARIABLES@"] = join(variables, ", ");
  blanks["@ANSWER@"] = qualified(signature.answer_type());
  return blanks;
}

}  // namespace

std::vector<fs::path> new_problem(const kit::Kit& kit, const std::string& slug,
                                  std::string_view signature) {
  refuse_bad_slug(slug);
  const auto blanks = blanks_for(kit, slug, kit::parse_signature(signature));
  const kit::Problem problem{.kit_root = kit.root(), .slug = slug};
  const fs::path folder = kit.root() / "problems" / slug;
  if (fs::exists(folder)) {
    throw InputError(fmt::format("{} exists already. Choose another name, or edit that problem.",
                                 folder.string()));
  }
  for (const fs::path& part : {folder, problem.approaches_folder(), problem.cases_folder()}) {
    require_writable(kit.root(), part);
  }
  const ProblemDraft draft(kit.root(), slug);
  make_folders(problem.approaches_folder());
  make_folders(problem.cases_folder());
  std::vector<fs::path> files;
  for (const EmbeddedFile& file : problem_skeleton()) {
    std::string text(file.text);
    for (const auto& [blank, value] : blanks) text = replace_all(text, blank, value);
    const std::string name = fs::path(file.path).stem();
    if (contains(text, "// Verdict:")) {
      files.push_back(problem.approaches_folder() / name);
      create_file(files.back(), text);
    } else {
      files.push_back(folder / name);
      create_file(draft.folder() / name, text);
    }
  }
  draft.publish();
  std::ranges::sort(files);
  return files;
}

}  // namespace judge::authoring
