#include <cmath>
#include <cstdio>

#include <fmt/format.h>
#include <unistd.h>

#include <unwed/internal/progress.hpp>
#include <unwed/internal/text.hpp>

namespace unwed {
namespace {

constexpr double seconds_between_showings = 0.2;

}  // namespace

Progress::Progress(std::string noun, std::uint64_t total)
    : noun_(std::move(noun)),
      total_(total),
      on_terminal_(isatty(STDERR_FILENO) != 0),
      start_(std::chrono::steady_clock::now()) {}

void Progress::advance(std::uint64_t count) {
  done_ += count;
  if (!on_terminal_) return;
  const double now =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  if (now < next_showing_) return;
  next_showing_ = now + seconds_between_showings;

  std::string line = "\r\033[K" + with_commas(done_);
  if (total_ > 0) line += " of " + with_commas(total_);
  const auto done = static_cast<double>(done_);
  if (estimate_ > done) line += fmt::format(" of an estimated {:.2g}", estimate_);
  line += fmt::format(" {} in {}", noun_, duration_text(now));
  if (const double total = std::max(static_cast<double>(total_), estimate_);
      done > 0 && done < total) {
    const double left = now * (total - done) / done;
    line += fmt::format(", about {} left", duration_text(left));
  }
  std::fputs(line.c_str(), stderr);
  shown_ = true;
}

void Progress::estimate_total(double total) { estimate_ = total; }

void Progress::hide() {
  if (shown_) std::fputs("\r\033[K", stderr);
  shown_ = false;
}

std::string duration_text(double seconds) {
  constexpr long long minute = 60;
  constexpr long long hour = 60 * minute;
  constexpr long long day = 24 * hour;
  if (seconds >= 1000.0 * day) return fmt::format("{:.3g} years", seconds / (365.25 * day));
  const long long whole = std::llround(seconds);
  if (whole < minute) return fmt::format("{} s", whole);
  if (whole < hour) return fmt::format("{} min {} s", whole / minute, whole % minute);
  if (whole < day) return fmt::format("{} h {} min", whole / hour, whole % hour / minute);
  return fmt::format("{} d {} h", whole / day, whole % day / hour);
}

}  // namespace unwed
