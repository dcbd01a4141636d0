#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <string>

namespace unwed {

/// One line on standard error that shows how far long work is and the time left. It appears on a
/// terminal only, and only once the work has taken a while. One thread at a time may use it.
class Progress {
 public:
  /// `noun` names what is counted, in the plural. A total of 0 is unknown.
  Progress(std::string noun, std::uint64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { hide(); }

  void advance(std::uint64_t count = 1);
  /// Takes work that was done before out of the total, so that it does not distort the time left.
  void skip(std::uint64_t count = 1) { total_ -= std::min(total_, count); }
  /// Replaces the total by a guess, which the line calls so.
  void estimate_total(double total);
  /// Whether the line is being drawn, so that work on it is not wasted.
  bool is_shown() const { return shown_; }
  /// Clears the line, before other output. The next `advance` may show it again.
  void hide();

 private:
  std::string noun_;
  std::uint64_t total_;
  std::uint64_t done_ = 0;
  double estimate_ = 0;
  bool on_terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point start_;
  /// Work that takes less than this is never shown.
  double next_showing_ = 1;
};

/// `40 s`, `3 min 20 s`, `2 h 5 min`.
std::string duration_text(double seconds);

}  // namespace unwed
