#pragma once

#include <bits/stdc++.h>

#include "sdk/tree_node.hpp"

// Never called. Naming the operations that solutions use makes clang instantiate them in the
// precompiled header, once, instead of in every compilation.
namespace judge_warm_up_ {

template <class Item>
void use_vector(std::vector<Item>& items, Item& item, const Item& fixed, int count) {
  std::vector<Item> sized(count);
  std::vector<Item> filled(count, fixed);
  std::vector<Item> ranged(items.begin(), items.end());
  std::vector<Item> listed{fixed};
  const std::vector<Item> copied(items);
  std::vector<Item> empty;
  sized = copied;
  filled = std::move(ranged);
  items.push_back(fixed);
  items.push_back(Item(fixed));
  items.emplace_back(item);
  items.emplace_back(fixed);
  items.emplace_back(Item(fixed));
  items.swap(sized);
  std::fill(items.begin(), items.end(), fixed);
  items.pop_back();
  items.assign(count, fixed);
  items.resize(count);
  items.resize(count, fixed);
  items.reserve(count);
  items.insert(items.begin() + 1, fixed);
  items.insert(items.end(), listed.begin(), listed.end());
  items.erase(items.end() - 1);
  items.clear();
  for (auto&& each : items) item = each;
  for (auto&& each : copied) item = each;
  item = items.empty() || items == copied ? items.front() : items.back();
  items[0] = copied[0];
  std::reverse(items.begin(), items.end());
  std::vector<Item> reversed(items.rbegin(), items.rend());
}

template <class Item>
void use_ordering(std::vector<Item>& items, Item& item) {
  std::sort(items.begin(), items.end());
  std::sort(items.rbegin(), items.rend());
  std::sort(items.begin(), items.end(), std::greater<Item>());
  std::sort(items.begin(), items.end(), std::greater<>());
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
  std::next_permutation(items.begin(), items.end());
  std::swap(item, *std::find(items.begin(), items.end(), item));
  item = std::max(*std::max_element(items.begin(), items.end()), std::min(item, items[0]));
}

template <class Table>
bool use_table(Table& table, const typename Table::key_type& key) {
  Table empty;
  for (auto&& entry : table) empty.insert(entry);
  table.erase(key);
  table.erase(table.begin());
  table.clear();
  return table.contains(key) || table.count(key) != 0 || table.find(key) != table.end();
}

template <class Key>
void use_sets(const std::vector<Key>& keys, Key& key) {
  const auto use = [&]<class Set>(Set set) {
    use_table(set, key);
    set.insert(key);
    set.insert(Key(key));
    const std::vector<Key> listed(set.begin(), set.end());
  };
  use(std::set<Key>(keys.begin(), keys.end()));
  if constexpr (requires { std::hash<Key>()(key); }) {
    use(std::unordered_set<Key>(keys.begin(), keys.end()));
  }
}

template <class Key, class Mapped>
void use_maps(const Key& key) {
  const auto use = [&]<class Map>(Map map) {
    use_table(map, key);
    map[key] = map[Key(key)];
  };
  use(std::map<Key, Mapped>());
  use(std::unordered_map<Key, Mapped>{{key, Mapped()}});
}

template <class Item>
void use_adaptors(Item& item) {
  std::queue<Item> line;
  std::stack<Item> pile;
  line.push(item);
  line.push(Item(item));
  pile.push(item);
  pile.push(Item(item));
  item = line.empty() || pile.size() > line.size() ? pile.top() : line.front();
  line.pop();
  pile.pop();
}

template <class Result, class... Arguments>
void use_function(const std::function<Result(Arguments...)>& call) {
  std::function<Result(Arguments...)> copy;
  copy = call;
  copy(Arguments()...);
}

template <class... Signatures>
void use_functions() {
  (use_function(std::function<Signatures>()), ...);
}

template <class... Items>
void use_vectors() {
  (
      [] {
        std::vector<Items> items;
        Items item{};
        use_vector(items, item, item, 1);
      }(),
      ...);
}

inline void use_everything(std::string& text, std::vector<int>& numbers, std::vector<char>& letters,
                           std::vector<std::string>& words, std::vector<std::vector<int>>& rows) {
  using std::string;
  using std::vector;
  use_vectors<int, long long, double, char, bool, string, vector<int>, vector<char>, vector<bool>,
              vector<string>, vector<long long>, std::pair<int, int>, TreeNode*>();
  use_ordering(numbers, numbers[0]);
  use_ordering(words, text);
  use_ordering(rows, numbers);
  use_sets(numbers, numbers[0]);
  use_sets(letters, letters[0]);
  use_sets(words, text);
  use_sets(rows, numbers);
  use_maps<int, int>(0);
  use_maps<char, int>('a');
  use_maps<char, string>('a');
  use_maps<string, int>(text);
  use_maps<string, vector<string>>(text);
  use_maps<string, std::map<string, int>>(text);
  use_maps<string, std::multiset<string>>(text);
  use_maps<string, bool>(text);
  use_maps<int, bool>(0);
  use_maps<int, vector<int>>(0);
  use_maps<int, vector<string>>(0);
  use_maps<long long, int>(0);
  std::pair<int, int> cell;
  std::map<std::pair<int, int>, int> by_cell;
  std::set<std::pair<int, int>> cells;
  by_cell[cell] = by_cell[{0, 0}] + use_table(by_cell, cell) + use_table(cells, cell);
  cells.insert({0, 0});
  use_adaptors(numbers[0]);
  use_adaptors(cell);
  use_adaptors(text);
  std::stringstream stream(text);
  stream << std::setw(2) << std::setfill('0') << text << 1;
  std::getline(stream >> text, text, ' ');
  use_functions<void(), void(int), void(int, int), void(int, int, int), bool(int), bool(int, int),
                bool(int, int, int), int(int), int(int, int)>();
  std::iota(numbers.begin(), numbers.end(), std::accumulate(numbers.begin(), numbers.end(), 0));
  std::sort(text.begin(), text.end());
  std::reverse(text.begin(), text.end());
  text = text + text + "a" + 'a' + string(1, 'a') + (text + 'a') + (text + "a") + ("a" + text) +
         string(text.rbegin(), text.rend()) + text;
  for (const char letter : text) text += text == "a" || text != words[0] ? letter : 'a';
  std::cout << text << std::to_string(std::stoll(text) + std::stoi(text));
}

}  // namespace judge_warm_up_
