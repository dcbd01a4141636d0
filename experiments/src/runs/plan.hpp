// The runs of a campaign, numbered and identified without making any instance.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include <unwed/experiments/run_record.hpp>

#include "runs/digest.hpp"

namespace unwed {

/// The instances of one set that have one shape.
struct Slice {
  std::string family;
  std::string level;
  std::string shape;
  unsigned side = 0;
  Task task = Task::solve;
  std::uint64_t count = 0;
  /// A generated instance's id is this with its index. Stored ones are listed.
  Digest stem;
  std::vector<Digest> stored_ids;

  /// Where they are in the campaign. A plan that was read from a folder lacks these.
  std::size_t set = 0;
  std::vector<std::size_t> members;

  Digest instance_id(std::uint64_t index) const {
    return stored_ids.empty() ? stem.with(index) : stored_ids[index];
  }
  /// Whether the two are sizes of one series.
  bool is_on_ladder_of(const Slice& other) const {
    return family == other.family && level == other.level && task == other.task;
  }
};

struct PlannedRun {
  std::size_t slice = 0;
  std::uint64_t index = 0;
  std::uint64_t repetition = 0;
  std::size_t configuration = 0;
  /// What is dealt to the shards. The configurations on one instance and seed share it, so that
  /// they are compared on one machine.
  std::uint64_t turn = 0;
  Digest id;
};

class Plan {
 public:
  Plan(const Campaign& campaign, const Catalogue& catalogue);

  /// The campaign, less its instances.
  const Campaign& settings() const { return settings_; }
  /// By side.
  const std::vector<Slice>& slices() const { return slices_; }

  Digest id_of(std::size_t slice, std::uint64_t index, std::uint64_t repetition,
               std::size_t configuration) const;
  /// Visits the runs in order. One that two sets share comes twice.
  void for_each_run(const std::function<void(const PlannedRun&)>& visit) const;

  /// Keeps it in the folder, for `experiment status`.
  void save(const std::filesystem::path& folder) const;
  static std::optional<Plan> load(const std::filesystem::path& folder);

 private:
  Plan(Campaign settings, std::vector<Slice> slices);

  Campaign settings_;
  std::vector<Slice> slices_;
  /// Of each configuration with the limits.
  std::vector<Digest> configuration_ids_;
};

}  // namespace unwed
