#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include <unwed/experiments/run_record.hpp>
#include <unwed/internal/text.hpp>

namespace unwed {
namespace {

/// What the runs on one instance say of its number of solutions.
struct Bounds {
  /// The tasks `solve` and `check` put each solution through the checker.
  std::uint64_t checked = 0;
  std::uint64_t least = 0;
  std::uint64_t most = unlimited;
};

bool makes_claim(const RunRecord& record) {
  return record.outcome != RunOutcome::wrong && (record.count > 0 || record.exact);
}

void mark(RunRecord& record, std::string note) {
  record.outcome = RunOutcome::wrong;
  record.note = std::move(note);
}

}  // namespace

void mark_contradicted(std::vector<RunRecord>& records) {
  std::unordered_map<std::string_view, Bounds> instances;
  std::vector<std::pair<RunRecord*, Bounds*>> claims;
  for (RunRecord& record : records) {
    if (!makes_claim(record)) continue;
    Bounds& bounds = instances[record.instance.digest];
    if (record.task != Task::count) bounds.checked = std::max(bounds.checked, record.count);
    claims.emplace_back(&record, &bounds);
  }
  for (const auto& [record, bounds] : claims) {
    if (record->exact && record->count < bounds->checked) {
      mark(*record, fmt::format("it says {}, and another run has {} that passed the checker",
                                to_string(record->verdict), counted(bounds->checked, "solution")));
      continue;
    }
    bounds->least = std::max(bounds->least, record->count);
    if (record->exact) bounds->most = std::min(bounds->most, record->count);
  }
  for (const auto& [record, bounds] : claims) {
    const bool too_few = record->exact && record->count < bounds->least;
    if (!makes_claim(*record) || (!too_few && record->count <= bounds->most)) continue;
    mark(*record, fmt::format("it counts {}, and another run {}: one of them is wrong",
                              with_commas(record->count),
                              with_commas(too_few ? bounds->least : bounds->most)));
  }
}

}  // namespace unwed
