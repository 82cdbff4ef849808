#include "sdk/spec.hpp"

using namespace judge::sdk;

using Route = std::vector<std::string>;
using Tickets = std::vector<std::vector<std::string>>;

struct Spec {
  static void validate(const Tickets& tickets) {
    require_length("tickets", tickets, 1, 300);
    std::map<std::string, int> spare_arrivals{{"JFK", 1}};
    for (const auto& ticket : tickets) {
      require(ticket.size() == 2, "a ticket must hold two codes, but ", ticket, " does not");
      for (const std::string& code : ticket) {
        require(code.size() == 3, "a code must have 3 letters, but \"", code, "\" does not");
        require_alphabet("a code", code, capitals);
      }
      require(ticket[0] != ticket[1], "the ticket ", ticket, " must join two different airports");
      --spare_arrivals[ticket[0]];
      ++spare_arrivals[ticket[1]];
    }
    constexpr std::string_view rule = "a route from JFK must use every ticket, but ";
    for (const auto& [airport, spare] : spare_arrivals) {
      require(spare >= 0, rule, "too many tickets leave ", airport, " for the number that arrive");
    }
    require(smallest_route(tickets).size() == tickets.size() + 1, rule,
            "some cannot be reached from there");
  }

  static void generate(Cases& cases, Random& random) {
    for (int size = 1; size <= 12; ++size) {
      for (int round = 0; round < 4; ++round) cases.hidden("random", random_input(random, size));
    }
    for (int spokes = 2; spokes <= 5; ++spokes) cases.hidden("small-trap", trap(spokes, 1));
    cases.hidden("repeated-trap", trap(2, 2));
    Route chain = airports(random, 301);
    cases.hidden("longest-chain", tickets_for(random, chain));
    for (int stop = 2; stop <= 300; ++stop) chain[stop] = chain[stop % 2];
    cases.hidden("one-shuttle", tickets_for(random, chain));
    cases.hidden("most-tickets", gentle_tickets(random, 300, 25));

    cases.challenge("repeated-spokes", trap(4, 37));
    cases.challenge("most-spokes", trap(148, 1));
    // Sixteen airports with a flight each way between every two, and no way back to JFK.
    Tickets web{{"JFK", code(0)}, {"JFK", "ZZZ"}, {"ZZZ", "JFK"}};
    for (int from = 0; from < 16; ++from) {
      for (int to = 0; to < 16; ++to) {
        if (from != to) web.push_back({code(from), code(to)});
      }
    }
    random.shuffle(web);
    cases.challenge("dense-web", web);
  }

  static Input random_input(Random& random, int size) {
    size = std::min(size, 100);
    const int flights = random.between(size, 3 * size);
    return gentle_tickets(random, flights, random.between(2 + size / 3, 2 + size));
  }

  static double plain_steps(const Tickets& tickets) {
    constexpr int steps_per_flight = 40;
    Unused unused;
    for (const auto& ticket : tickets) ++unused[ticket[0]][ticket[1]];
    int budget = most_sweep_steps / steps_per_flight;
    finishes(unused, "JFK", static_cast<int>(tickets.size()), budget);
    return most_sweep_steps - steps_per_flight * budget;
  }

  static Input growth_input(int n) { return trap(std::min(n, 148), 1); }

  static void check(const Tickets& tickets, const Route& route) {
    require(!route.empty(), "the route is empty, but it must start at JFK");
    require(route[0] == "JFK", "the route starts at ", route[0], " instead of JFK");
    std::multiset<Route> unused(tickets.begin(), tickets.end());
    for (std::size_t stop = 1; stop < route.size(); ++stop) {
      const Route flight{route[stop - 1], route[stop]};
      const auto held = std::ranges::count(tickets, flight);
      require(held > 0, "flight ", stop, " is ", flight, ", but there is no such ticket");
      require(unused.contains(flight), "flight ", stop, " is ", flight,
              ", but every such ticket is already used");
      unused.erase(unused.find(flight));
    }
    if (!unused.empty()) require(false, "the ticket ", *unused.begin(), " is unused");
    const Route smallest = smallest_route(tickets);
    for (std::size_t stop = 1; stop < route.size(); ++stop) {
      require(route[stop] == smallest[stop], "this route is valid but not the smallest: flight ",
              stop, " goes to ", route[stop], ", and it could go to ", smallest[stop]);
    }
  }

  // Leaves out the tickets that cannot be reached from JFK.
  static Route smallest_route(const Tickets& tickets) {
    std::multiset<Route> unused(tickets.begin(), tickets.end());
    Route route;
    for (Route walk{"JFK"}; !walk.empty();) {
      const auto ticket = unused.lower_bound({walk.back()});
      if (ticket != unused.end() && ticket->front() == walk.back()) {
        walk.push_back(ticket->back());
        unused.erase(ticket);
      } else {
        route.push_back(walk.back());
        walk.pop_back();
      }
    }
    std::ranges::reverse(route);
    return route;
  }

  static std::string code(int number) {
    return {'A', capitals[number / 26], capitals[number % 26]};
  }

  // The smallest flight from JFK leads to a hub of round trips, which must come last.
  static Tickets trap(int spokes, int copies) {
    Tickets tickets{{"JFK", code(0)}, {"JFK", "ZZZ"}, {"ZZZ", "JFK"}};
    for (int trip = 0; trip < spokes * copies; ++trip) {
      tickets.push_back({code(0), code(1 + trip % spokes)});
      tickets.push_back({code(1 + trip % spokes), code(0)});
    }
    return tickets;
  }

  // Distinct codes, JFK first. A short alphabet makes codes that differ only late.
  static Route airports(Random& random, int count) {
    const std::string_view letters = count < 20 && random.one_in(2) ? "AJZ" : capitals;
    Route codes{"JFK"};
    while (std::ssize(codes) < count) {
      const std::string candidate = random.word(3, letters);
      if (std::ranges::count(codes, candidate) == 0) codes.push_back(candidate);
    }
    return codes;
  }

  static Tickets tickets_for(Random& random, const Route& route) {
    Tickets tickets;
    for (std::size_t stop = 1; stop < route.size(); ++stop) {
      tickets.push_back({route[stop - 1], route[stop]});
    }
    random.shuffle(tickets);
    return tickets;
  }

  // The tickets of a random walk that is quick even for a search that retries equal tickets.
  static Tickets gentle_tickets(Random& random, int flights, int airport_count) {
    const Route codes = airports(random, airport_count);
    while (true) {
      Route route{"JFK"};
      while (std::ssize(route) <= flights) {
        const std::string next = random.pick(codes);
        if (next != route.back()) route.push_back(next);
      }
      Tickets tickets = tickets_for(random, route);
      Unused unused;
      for (const auto& ticket : tickets) ++unused[ticket[0]][ticket[1]];
      int budget = 2000;
      if (finishes(unused, "JFK", flights, budget)) return tickets;
    }
  }

  using Unused = std::map<std::string, std::map<std::string, int>>;

  static bool finishes(Unused& unused, const std::string& airport, int flights, int& budget) {
    if (flights == 0) return true;
    for (auto& [next, count] : unused[airport]) {
      for (int copy = 0; copy < count && --budget > 0; ++copy) {
        --count;
        if (finishes(unused, next, flights - 1, budget)) return true;
        ++count;
      }
    }
    return false;
  }
};
