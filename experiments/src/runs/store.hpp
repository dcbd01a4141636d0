#pragma once

#include <optional>
#include <unordered_map>

#include <unwed/experiments/run_record.hpp>

#include "runs/digest.hpp"
#include "runs/plan.hpp"

namespace unwed {

/// `parse_run_record`, whose failure is an InputError at the place.
RunRecord parse_stored_record(std::string_view line, const Place& place);

/// What a runner needs to know of a folder's records, in a few bytes for each.
class RunIndex {
 public:
  struct Entry {
    RunOutcome outcome;
    bool cut_off;
    float seconds;
  };

  RunIndex() = default;
  /// Reads the folder's records.
  explicit RunIndex(const std::filesystem::path& folder);

  /// Returns what is wrong with the record's answer, if that is news.
  std::optional<std::string> add(const RunRecord& record);
  /// Null if the run has no record.
  const Entry* find(const Digest& id) const;
  bool has_wrong_answer() const { return has_wrong_answer_; }

 private:
  /// What the runs on an instance say of its number of solutions, and which configurations say so.
  struct Claims {
    std::uint64_t least = 0;
    std::uint64_t most = unlimited;
    std::uint32_t least_by = 0;
    std::uint32_t most_by = 0;
  };
  std::optional<std::string> add_claim(const RunRecord& record);
  std::uint32_t number_of(const Configuration& configuration);

  std::unordered_map<Digest, Entry, Digest::Hash> entries_;
  std::unordered_map<Digest, Claims, Digest::Hash> claims_;
  std::vector<Configuration> configurations_;
  bool has_wrong_answer_ = false;
};

}  // namespace unwed
