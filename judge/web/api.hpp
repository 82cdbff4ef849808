#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "source/source.hpp"
#include "web/message.hpp"
#include "web/site.hpp"

// What the page can ask for. An address is api/ACTION/SUBJECT/DETAIL.
namespace judge::web {

struct Call {
  Site& site;
  std::string subject;
  std::string detail;
  Json fields;  ///< The body of a POST.

  /// Named by the subject. Throws InputError, as the others do.
  kit::Problem problem() const { return site.kit.find(subject); }
  std::string text(const std::string& field) const;
  std::optional<std::string> optional_text(const std::string& field) const;

  /// The field "source", named as the problem's file is.
  source::Source source(const kit::Problem& its_problem) const;
};

struct Route {
  std::string_view method;
  std::string_view action;
  Reply (*handle)(const Call&);
};

// Each function has a file of its own.
std::vector<Route> course_routes();
std::vector<Route> editor_routes();
std::vector<Route> judging_routes();
std::vector<Route> trace_routes();

/// For a request that the guard has passed, with the token taken off its path. Never throws.
Reply answer(Site& site, const Request& request);

Reply json_reply(const Json& json, int status = http_status::ok);
Reply error_reply(int status, std::string_view text);

}  // namespace judge::web
