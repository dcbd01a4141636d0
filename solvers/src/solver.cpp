#include <algorithm>
#include <new>

#include <fmt/format.h>

#include <unwed/core/checker.hpp>
#include <unwed/solvers/solver.hpp>

namespace unwed {
namespace {

std::string describe_clashes(const Puzzle& puzzle) {
  const Shape& shape = puzzle.shape();
  const std::vector<Clash> clashes = find_clashes(shape, puzzle.givens());
  if (clashes.empty()) return "";
  constexpr std::size_t most_named = 20;
  std::string text;
  for (std::size_t i = 0; i < std::min(clashes.size(), most_named); ++i) {
    text += (i == 0 ? "the givens " : "; ") + describe(shape, clashes[i]);
  }
  if (clashes.size() > most_named)
    text += fmt::format("; and {} more", clashes.size() - most_named);
  if (puzzle.given_count() + 1 == shape.cell_count()) {
    // In a grid that was meant to be full, this is likely a slip too.
    const auto cell =
        static_cast<Cell>(std::ranges::find(puzzle.givens(), blank) - puzzle.givens().begin());
    text += fmt::format("; {} alone is blank", shape.cell_name(cell));
  }
  return text;
}

/// Runs an engine, and records why it stopped.
template <class Engine>
void supervise(std::uint64_t max_solutions, Monitor& monitor, Outcome& outcome, Engine engine) {
  if (max_solutions == 0) throw UsageError("a search must be for at least one solution");
  try {
    engine();
    outcome.stop = outcome.count >= max_solutions ? Stop::enough : Stop::exhausted;
  } catch (const LimitReached& limit) {
    outcome.stop = limit.reason();
    outcome.note = limit.what();
  } catch (const std::bad_alloc&) {
    outcome.stop = Stop::memory;
    outcome.note = "the memory ran out";
  }
  monitor.finish();
}

}  // namespace

Result Solver::solve(const Puzzle& puzzle, const Query& query, const Limits& limits) {
  Result result;
  Search progress(puzzle, query, limits, result);
  supervise(query.max_solutions, progress, result, [&] {
    result.note = describe_clashes(puzzle);
    if (result.note.empty()) search(puzzle, progress);
  });
  return result;
}

CoverResult Solver::solve(const ExactCover& problem, const CoverQuery& query,
                          const Limits& limits) {
  CoverResult result;
  Monitor monitor(limits, result.stats, query.times_cpu);
  const CoverVisitor visit = [&](std::span<const Option> chosen) {
    ++result.count;
    const bool keeps = result.solutions.size() < query.keep;
    if (keeps || query.on_solution) {
      if (!is_cover(problem, chosen)) throw WrongAnswer("the solver's options are no exact cover");
      Cover cover(chosen.begin(), chosen.end());
      std::ranges::sort(cover);
      if (query.on_solution) query.on_solution(cover);
      if (keeps) result.solutions.push_back(std::move(cover));
    }
    return result.count < query.max_solutions;
  };
  supervise(query.max_solutions, monitor, result, [&] { search_cover(problem, monitor, visit); });
  return result;
}

void Solver::search_cover(const ExactCover& /*problem*/, Monitor& /*monitor*/,
                          const CoverVisitor& /*visit*/) {
  throw UsageError("this solver takes puzzles only, and not general exact-cover problems");
}

}  // namespace unwed
