// The classic board goes to the lanes.
//
// Depth-first search on sparse sets starts at once and enumerates fastest, but on a large board one
// early mistake can hold it for ever. Clause learning is slow to start and recovers from mistakes.
// So a large board gets a short search first, and goes to the SAT solver if that makes no headway.
#include <algorithm>

#include "cover/cover_solver.hpp"
#include "factories.hpp"
#include "lanes/lane_solver.hpp"
#include "sat/cms.hpp"

namespace unwed {
namespace {

// The short search may do about the work that loading the formula would.
constexpr std::uint64_t probe_work_per_entry = 100;
constexpr std::uint64_t least_probe_work = 500'000;

// Deciding that a candidate is placed propagates far more than deciding that it is not, and the
// formula is simplified already. Of the settings tried, these have the shortest tail at 36x36.
constexpr std::string_view sat_spec = "cms,polarity=true,simplify=off";

class AutoSolver final : public LaneSolver {
 public:
  explicit AutoSolver(CoverStrategy strategy)
      : LaneSolver(strategy.path),
        strategy_(std::move(strategy)),
        sat_options_(Spec::parse(sat_spec), cms_options()) {}

 protected:
  void search(const Puzzle& puzzle, Search& search) override {
    if (suits_lanes(puzzle.shape(), search.query())) return LaneSolver::search(puzzle, search);
    search.begin_phase("encode");
    if (search_by_cover(puzzle, search)) return;
    search_formula(*make_cms_backend(sat_options_, strategy_.seed), *encoding_, puzzle, search);
  }

  void search_together(std::span<BatchEntry> entries, const Query& query,
                       const Limits& limits) override {
    if (!wants_cover(query)) LaneSolver::search_together(entries, query, limits);
  }

  void search_cover(const ExactCover& problem, CoverSearch& search) override {
    search_problem(strategy_, problem, search);
  }

 private:
  /// Whether the options ask for what only the exact-cover engines can do.
  bool wants_cover(const Query& query) const {
    return strategy_.is_random || (strategy_.memo_bytes > 0 && query.max_solutions > 2);
  }
  bool suits_lanes(const Shape& shape, const Query& query) const {
    return shape.is_classic() && !wants_cover(query);
  }

  /// False if it gave up, having reported nothing.
  bool search_by_cover(const Puzzle& puzzle, Search& search) const {
    const PuzzleCover cover =
        encode_cover(puzzle.shape(), apply_singles(puzzle, search.budget()), search);
    search.begin_phase("search");
    Limits short_limits = search.budget().remaining();
    short_limits.work = std::min(
        short_limits.work, least_probe_work + probe_work_per_entry * cover.problem().entry_count());
    Budget short_budget(short_limits);
    std::vector<Grid> found;
    CoverRun probe(short_budget);
    probe.max_solutions = std::min<std::uint64_t>(search.max_solutions(), 2);
    probe.visit = [&](std::span<const Option> chosen) {
      found.push_back(cover.decode(chosen));
      return true;
    };
    CoverStrategy on_cells = strategy_;
    on_cells.engine = CoverStrategy::Engine::cells;
    try {
      search_covers(cover.problem(), on_cells, probe, search);
    } catch (const LimitReached& limit) {
      if (limit.reason() != Stop::work) throw;
      search.budget().spend(short_budget.spent());
      return false;
    }
    search.budget().charge(short_budget.spent());
    if (found.size() == 2 && search.max_solutions() > 2) {
      // Solutions come easily, and there are more to count.
      search_matrix(strategy_, cover, search);
    } else {
      for (const Grid& grid : found) search.found(grid);
    }
    return true;
  }

  CoverStrategy strategy_;
  Options sat_options_;
  std::shared_ptr<const Encoding> encoding_ = default_encoding();
};

}  // namespace

std::unique_ptr<Solver> make_auto(const Options& options, const SolverSetup& setup) {
  // Whoever names an encoding wants it used.
  if (setup.encoding) return make_solver("cms", setup);
  return std::make_unique<AutoSolver>(
      CoverStrategy::of(CoverStrategy::Engine::best, options, setup));
}

}  // namespace unwed
