// Uses of the C++23 library, each with the result that libstdc++ 14 gives.

#include "runtime/newer_library.hpp"

using namespace std;
using Ints = vector<int>;
using Rows = vector<vector<int>>;
using Pairs = vector<pair<int, int>>;

#define CHECK(...) \
  if (!(__VA_ARGS__)) throw logic_error(#__VA_ARGS__)

void algorithms() {
  Ints v(4);
  ranges::iota(v.begin(), v.end(), 1);
  CHECK(v == Ints{1, 2, 3, 4});
  int plain[3];
  CHECK(ranges::iota(plain, 5).value == 8 && plain[2] == 7);
  ranges::iota(plain, plain + 2, 0);
  CHECK(ranges::equal(plain, Ints{0, 1, 7}));
  CHECK(ranges::contains(v, 3) && !ranges::contains(v.begin(), v.begin() + 2, 3));
  CHECK(ranges::contains(Pairs{{1, 2}}, 2, &pair<int, int>::second));
  CHECK(ranges::contains_subrange(v, Ints{2, 3}) && !ranges::contains_subrange(v, Ints{3, 2}));
  CHECK(ranges::contains_subrange(v.begin(), v.end(), plain + 1, plain + 2));
  CHECK(ranges::fold_left(v, 0LL, plus{}) == 10 && ranges::fold_left(v, 0, minus{}) == -10);
  CHECK(ranges::fold_left(Ints{1, 5, 2}, 0, ranges::max) == 5);
  CHECK(ranges::fold_right(v, 0, minus{}) == -2 && ranges::fold_right_last(v, minus{}) == -2);
  CHECK(ranges::fold_left_first(v, minus{}) == -8 && !ranges::fold_left_first(Ints{}, plus{}));
  const string text = "abcabc";
  CHECK(ranges::find_last(text, 'a').begin() - text.begin() == 3);
  CHECK(ranges::find_last(text, 'z').begin() == text.end());
  CHECK(*ranges::find_last_if_not(v, [](int n) { return n > 2; }).begin() == 2);
  forward_list<int> chain{1, 2, 1, 3};
  CHECK(ranges::distance(ranges::find_last_if(chain, [](int n) { return n == 1; })) == 2);
}

void zips() {
  Ints keys{3, 1, 2};
  vector<string> names{"c", "a", "b", "extra"};
  ranges::sort(views::zip(keys, names));
  CHECK(keys == Ints{1, 2, 3} && names == vector<string>{"a", "b", "c", "extra"});
  ranges::sort(views::zip(keys, names), greater{}, [](const auto& row) { return get<1>(row); });
  CHECK(keys == Ints{3, 2, 1});
  const auto both = views::zip(keys, names);
  ranges::sort(both, [](auto a, auto b) { return get<0>(a) < get<0>(b); });
  CHECK(names[0] == "a" && both.size() == 3 && get<1>(both[1]) == "b");
  ranges::reverse(both);
  CHECK(keys == Ints{3, 2, 1} && get<1>(ranges::max(both)) == "c");
  CHECK(get<0>(*ranges::min_element(both)) == 1);
  for (auto [key, name] : both) key += name.size();
  CHECK(keys == Ints{4, 3, 2});
  CHECK((both | views::keys | ranges::to<vector>()) == keys);
  CHECK(ranges::equal(views::zip_transform(plus{}, keys, Ints{10, 20}), Ints{14, 23}));

  Ints many = views::iota(0, 100) | views::transform([](int n) { return n * 37 % 100; }) |
              ranges::to<vector>();
  vector<string> spelled =
      many | views::transform([](int n) { return to_string(n); }) | ranges::to<vector>();
  ranges::sort(views::zip(many, spelled));
  for (auto [index, word] : views::enumerate(spelled)) CHECK(word == to_string(index));
  vector<bool> flags{true, false, false};
  for (auto [flag, key] : views::zip(flags, keys)) flag = key == 3;
  CHECK(flags == vector<bool>{false, true, false});
}

void enumerations() {
  const set<int> sorted{30, 10, 20};
  CHECK((views::enumerate(sorted) | ranges::to<Pairs>()) == Pairs{{0, 10}, {1, 20}, {2, 30}});
  CHECK(get<1>(*(sorted | views::enumerate | views::reverse).begin()) == 30);
  CHECK(views::enumerate(sorted).size() == 3);
  const auto last_digits = [](auto row) { return get<1>(row) % 25; };
  CHECK(get<0>(*ranges::max_element(views::enumerate(sorted), {}, last_digits)) == 1);
  unordered_map<int, int> table{{7, 8}};
  for (auto&& [index, entry] : table | views::enumerate) CHECK(index - 1 < 0 && entry.second == 8);
  auto odd = views::filter([](int n) { return n % 2 == 1; });
  CHECK((views::iota(0) | odd | views::enumerate | views::take(2) | ranges::to<Pairs>()) ==
        Pairs{{0, 1}, {1, 3}});
  auto steps = odd | views::enumerate | views::drop(1);
  CHECK((Ints{1, 2, 5} | steps | ranges::to<Pairs>()) == Pairs{{1, 5}});
  string text = "ab cd";
  for (auto [index, word] : text | views::split(' ') | views::enumerate)
    CHECK(word[0] == text[3 * index]);
  Rows grid{{1}, {}, {2, 3}};
  for (auto [index, cell] : grid | views::join | views::enumerate) CHECK(cell == index + 1);
}

void windows() {
  Ints v{1, 2, 3, 4, 5};
  CHECK((v | views::pairwise | ranges::to<Pairs>()) == Pairs{{1, 2}, {2, 3}, {3, 4}, {4, 5}});
  for (auto [a, b, c] : v | views::adjacent<3>) CHECK(a + c == 2 * b);
  CHECK(views::adjacent<3>(Ints{1}).empty() && views::adjacent<3>(v).size() == 3);
  CHECK(ranges::min(set{1, 9, 4} | views::pairwise_transform([](int a, int b) { return b - a; })) ==
        3);
  CHECK((v | views::chunk(2) | ranges::to<Rows>()) == Rows{{1, 2}, {3, 4}, {5}});
  CHECK((v | views::chunk(2) | views::reverse | views::join | ranges::to<vector>()) ==
        Ints{5, 3, 4, 1, 2});
  CHECK((views::slide(v, 4) | ranges::to<Rows>()) == Rows{{1, 2, 3, 4}, {2, 3, 4, 5}});
  CHECK((list{1, 2, 3} | views::slide(2) | ranges::to<Rows>()) == Rows{{1, 2}, {2, 3}});
  CHECK(views::slide(v, 6).empty() && views::chunk(Ints{}, 2).empty());
  CHECK(ranges::equal(v | views::stride(2) | views::reverse, Ints{5, 3, 1}));
  CHECK(ranges::equal(views::iota(0) | views::stride(3) | views::take(3), Ints{0, 3, 6}));
  ranges::sort(v | views::stride(2), greater{});
  CHECK(v == Ints{5, 2, 3, 4, 1});
  CHECK(("aabccc"s | views::chunk_by(equal_to{}) | ranges::to<vector<string>>()) ==
        vector<string>{"aa", "b", "ccc"});
  CHECK(ranges::distance(v | views::chunk_by(less{})) == 3);
}

void products_and_joins() {
  auto cells = views::cartesian_product(views::iota(0, 2), Ints{7, 8});
  CHECK((cells | ranges::to<Pairs>()) == Pairs{{0, 7}, {0, 8}, {1, 7}, {1, 8}});
  CHECK(cells.size() == 4 && get<0>(cells[2]) == 1 && get<1>(cells.back()) == 8);
  CHECK(ranges::distance(views::cartesian_product(set{1, 2}, "abc"sv, list{1, 2})) == 12);
  CHECK(views::cartesian_product(Ints{1}, Ints{}).empty());
  CHECK((views::repeat("ab"s, 2) | views::join | ranges::to<string>()) == "abab");
  CHECK(ranges::equal(views::repeat(7) | views::take(2), Ints{7, 7}));
  vector<string> words{"a", "", "bc"};
  CHECK((words | views::join_with('.') | ranges::to<string>()) == "a..bc");
  CHECK(ranges::to<string>(views::join_with(words, "->"sv)) == "a->->bc");
  CHECK((Ints{1, 20} | views::transform([](int n) { return to_string(n); }) |
         views::join_with(", "s) | ranges::to<string>()) == "1, 20");
  CHECK((words | views::as_const).front() == "a");
  CHECK((words | views::as_rvalue | ranges::to<vector>()).back() == "bc");
}

void conversions() {
  const map<int, int> table{{1, 2}, {3, 4}};
  CHECK((table | ranges::to<vector<pair<const int, int>>>()).back().second == 4);
  CHECK((table | ranges::to<vector>()).size() == 2);
  CHECK((table | views::values | ranges::to<set>()) == set{2, 4});
  CHECK((views::zip(Ints{1, 3}, Ints{2, 4}) | ranges::to<map<int, int>>()) == table);
  CHECK((Pairs{{1, 2}, {3, 4}} | ranges::to<map>()) == table);
  CHECK((views::zip(Ints{1}, "a"sv) | ranges::to<vector>()) == vector{tuple{1, 'a'}});
  CHECK(("a b"sv | views::split(' ') | ranges::to<vector<string>>()) == vector<string>{"a", "b"});
  CHECK((set<Ints>{{2}, {1}} | ranges::to<vector>()) == Rows{{1}, {2}});
  CHECK(ranges::to<unordered_set>(Ints{1, 1}).size() == 1);
  CHECK(ranges::to<priority_queue<int>>(Ints{1, 3, 2}).top() == 3);
}

int main() {
  algorithms();
  zips();
  enumerations();
  windows();
  products_and_joins();
  conversions();
}
