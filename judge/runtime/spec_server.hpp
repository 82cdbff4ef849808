#pragma once

#include <string>
#include <utility>

#include "runtime/wire.hpp"
#include "sdk/spec.hpp"

namespace judge::sdk {

/// Answers the judge's requests with the functions of one `struct Spec`.
template <class Spec, class Answer, class... Parameters>
struct SpecServer {
  static Message serve(Message request, void** arguments, std::string& reply) {
    try {
      return dispatch(request, arguments, reply, std::index_sequence_for<Parameters...>());
    } catch (const BrokenRule& rule) {
      reply = rule.message;
      return Message::refused;
    }
  }

 private:
  template <std::size_t... index>
  static Message dispatch(Message request, void** arguments, std::string& reply,
                          std::index_sequence<index...> /*indices*/) {
    const auto number = [&](int at) { return *static_cast<const long long*>(arguments[at]); };
    bounds_checked.clear();
    if (request == Message::validate) {
      Spec::validate(*static_cast<const Parameters*>(arguments[index])...);
      for (const Bound& bound : bounds_checked) {
        reply += Input(bound.name, bound.low, bound.high, bound.low_reached, bound.high_reached)
                     .notation();
        reply += '\n';
      }
    } else if (request == Message::weigh) {
      Spec::validate(*static_cast<const Parameters*>(arguments[index])...);
      if constexpr (requires { &Spec::plain_steps; }) {
        const auto steps = static_cast<double>(
            Spec::plain_steps(*static_cast<const Parameters*>(arguments[index])...));
        write(reply, static_cast<long long>(std::clamp(steps, 0.0, 1e15)));
      }
    } else if (request == Message::generate) {
      Cases cases;
      Random random(number(0));
      Spec::generate(cases, random);
      reply = cases.lines();
    } else if (request == Message::random_input) {
      Random random(number(0));
      reply = Spec::random_input(random, static_cast<int>(number(1))).notation();
    } else if (request == Message::growth_input) {
      if constexpr (requires { &Spec::growth_input; }) {
        reply = Spec::growth_input(static_cast<int>(number(0))).notation();
      } else {
        return Message::unsupported;
      }
    } else if constexpr (requires { &Spec::check; }) {
      Spec::check(*static_cast<const Parameters*>(arguments[index])...,
                  *static_cast<const Answer*>(arguments[sizeof...(index)]));
    } else {
      return Message::unsupported;
    }
    return Message::done;
  }
};

}  // namespace judge::sdk
