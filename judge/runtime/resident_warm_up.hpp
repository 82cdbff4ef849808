// The resident compiler reads this once, before it forks. What it names is then loaded from the
// precompiled header, and no job has to load it again. A learner's own types cannot be instantiated
// in advance, but doing so with any other loads the templates. Nothing here is called or emitted.

namespace judge_resident_warm_up_ {

struct Plain_ {
  int first_;
  int second_;
  auto operator<=>(const Plain_&) const = default;
};

struct Owning_ {
  std::vector<int> items_;
  std::string text_;
  std::array<Owning_*, 2> children_{};
  std::unique_ptr<Plain_> only_;
};

struct Copied_ {
  std::vector<int> items_;
  std::string text_;
};

template <class Item_>
void judge_use_own_type_(Item_ item) {
  std::vector<Item_> items(1);
  items.push_back(item);
  items.emplace_back();
  items.pop_back();
  items = std::vector<Item_>(items);
  judge_warm_up_::use_adaptors(item);
  std::unordered_map<int, Item_> by_number;
  std::map<std::string, Item_> by_name;
  for (auto& [key, value] : by_name) by_number[1] = by_name[key] = value;
  auto shared = std::make_shared<Item_>(item);
  auto unique = std::make_unique<Item_>(item);
  const std::optional<Item_> maybe = item;
  auto [one, other] = std::make_pair(item, std::make_tuple(1, *maybe));
}

inline void judge_use_lambdas_(std::vector<int>& numbers, std::vector<std::string>& words) {
  std::vector<Plain_> plain(1);
  const auto before = [&](const auto& left, const auto& right) { return left < right; };
  const auto test = [&](int number) { return number < numbers[0]; };
  std::sort(plain.begin(), plain.end());
  std::sort(numbers.begin(), numbers.end(), before);
  std::stable_sort(words.begin(), words.end(), before);
  std::ranges::sort(numbers, before);
  std::priority_queue<Plain_, std::vector<Plain_>, decltype(before)> heap(before);
  heap.push(heap.top());
  heap.pop();
  std::set<Plain_> ordered(plain.begin(), plain.end());
  ordered.erase(*ordered.begin());
  numbers[0] = std::all_of(numbers.begin(), numbers.end(), test) +
               std::count_if(numbers.begin(), numbers.end(), test) +
               std::ranges::any_of(numbers, test) +
               *std::max_element(numbers.begin(), numbers.end(), before);
  std::transform(numbers.begin(), numbers.end(), std::back_inserter(numbers), test);
  std::erase_if(numbers, test);
  for (const int number :
       std::views::iota(0, 1) | std::views::filter(test) | std::views::transform(test))
    numbers[0] = number;
  const std::function<void(int)> step = [&](int at) { step(at + numbers[0]); };
  const std::function<bool(int, int)> fits = [&](int row, int column) { return fits(row, column); };
  const std::function<int(int, int)> count = [&](int at, int left) { return count(at, left); };
  std::function<std::vector<int>(std::string&)> list;
  list = [&](std::string& text) { return list(text); };
}

inline void judge_use_all_(std::vector<int>& numbers, std::vector<std::string>& words) {
  (void)&judge_warm_up_::use_everything;
  judge_use_own_type_(Plain_());
  judge_use_own_type_(Copied_());
  judge_use_own_type_(static_cast<Owning_*>(nullptr));
  std::vector<Owning_> pool(1);
  pool.emplace_back();
  judge_use_lambdas_(numbers, words);
  int counts[2][3] = {};
  int unset = judge_unset_value_<int>();
  judge_read_(unset, "") += counts[0][judge_index_<decltype(counts[0])>(1)];
  std::array<std::bitset<9>, 3> rows{};
  rows.fill(rows[0] | rows[1] << 1);
  rows[0][1] = rows[1].test(2) || rows[2].count() > 1;
}

}  // namespace judge_resident_warm_up_

// Clang waits here. The parser looks one token ahead.
extern int judge_ready_;
;
