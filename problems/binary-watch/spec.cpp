#include "sdk/spec.hpp"

using namespace judge::sdk;

struct Spec {
  static void validate(int turned_on) { require_between("turnedOn", turned_on, 0, 10); }

  static void generate(Cases& cases, Random& /*random*/) {
    for (int lights = 0; lights <= 10; ++lights) cases.hidden(text("lights-", lights), lights);
  }

  static Input random_input(Random& random, int size) {
    return random.between(0, std::min(size, 10));
  }

  static Input growth_input(int n) { return n; }

  static void check(int turned_on, const std::vector<std::string>& times) {
    for (const std::string& time : times) {
      const std::string name = text('"', time, '"');
      require(well_written(time), name, " is not written like \"3:07\" or \"11:30\"");
      const int hour = std::stoi(time);
      const int minute = std::stoi(time.substr(time.size() - 2));
      require(hour <= 11, name, " has an hour above 11");
      require(minute <= 59, name, " has a minute above 59");
      const int lit = lights_for(hour) + lights_for(minute);
      require(lit == turned_on, "the number of lights lit at ", name, " is ", lit, ", not ",
              turned_on);
    }
  }

  static bool well_written(std::string time) {
    if (time.size() == 5 && time[0] == '0') return false;
    for (char& letter : time) {
      if ('0' <= letter && letter <= '9') letter = '0';
    }
    return time == "0:00" || time == "00:00";
  }

  static int lights_for(int number) {
    return number == 0 ? 0 : number % 2 + lights_for(number / 2);
  }
};
