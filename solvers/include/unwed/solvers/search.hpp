// What an engine sees of a search in progress. Only those who write a solver need this.
#pragma once

#include <functional>
#include <span>
#include <string_view>

#include <unwed/solvers/result.hpp>

namespace unwed {

/// The limits and the statistics of one search.
class Monitor {
 public:
  Monitor(const Limits& limits, Stats& stats, bool times_cpu = false);
  Monitor(const Monitor&) = delete;
  Monitor& operator=(const Monitor&) = delete;

  /// An engine spends from this, and lets its LimitReached pass.
  Budget& budget() { return budget_; }

  /// Ends the current phase. A name that comes again adds to its time.
  void begin_phase(std::string_view name);
  void add_to_counter(std::string_view name, std::uint64_t amount);
  /// Ends the last phase, and records the total.
  void finish();

 private:
  void end_phase();

  bool times_cpu_;
  double phase_start_cpu_;
  Budget budget_;
  Stats& stats_;
  std::size_t phase_ = SIZE_MAX;
  double phase_start_ = 0;
};

/// Where an engine reports the solutions of a puzzle.
class Search : public Monitor {
 public:
  Search(const Puzzle& puzzle, const Query& query, const Limits& limits, Result& result)
      : Monitor(limits, result.stats, query.times_cpu),
        puzzle_(puzzle),
        query_(query),
        result_(result) {}

  std::uint64_t max_solutions() const { return query_.max_solutions; }

  /// Reports a new solution, and returns whether to go on. Throws WrongAnswer if it is none.
  bool found(const Grid& solution);

  /// Whether anyone will look at the next solution. If not, `tally` will do in place of `found`.
  bool wants_grid() const { return query_.on_solution || result_.solutions.size() < query_.keep; }
  bool tally() { return ++result_.count < query_.max_solutions; }

 private:
  const Puzzle& puzzle_;
  const Query& query_;
  Result& result_;
};

/// Takes the options of each new cover, and returns whether to go on.
using CoverVisitor = std::function<bool(std::span<const Option>)>;

}  // namespace unwed
