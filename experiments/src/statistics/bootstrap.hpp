// The percentile bootstrap, over clusters.
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include <unwed/core/random.hpp>
#include <unwed/experiments/statistics.hpp>

namespace unwed {

/// Numbers the clusters of a sample from 0.
struct Clusters {
  explicit Clusters(std::span<const Observation> sample);

  std::vector<std::uint32_t> of_observation;
  std::uint32_t count = 0;
};

/// Of the lower bound. A cost of 0 is a count, and lies below 1.
inline double log_cost(const Bounds& cost) { return std::log(cost.low > 0 ? cost.low : 0.5); }

/// A sum for each cluster, from which to draw means.
class ClusterSums {
 public:
  ClusterSums(std::span<const Observation> sample, double (*value_of)(const Bounds&));

  std::size_t count() const { return sums_.size(); }
  double mean() const;
  double resampled_mean(Random& random) const;

 private:
  struct Sum {
    double total = 0;
    double count = 0;
  };
  std::vector<Sum> sums_;
};

/// Fewer for a large sample, whose interval is narrow anyway.
std::size_t resample_count(std::size_t observations);

/// From the low end of the replicates' lower bounds to the high end of their upper bounds. The
/// plain percentiles are too narrow for few clusters, so they are moved out as far as Student's t
/// lies from the normal (Hesterberg's expanded interval).
Bounds percentile_interval(std::vector<Bounds> replicates, std::size_t clusters);

}  // namespace unwed
