#pragma once

#include "search/network_shape.h"
#include "trainer/sample.h"

#include <QByteArray>

namespace adoube::trainer {

/// The network in floating point. A gradient has the same shape.
using Model = network::Parameters<float>;

void randomise(Model& model, std::uint32_t seed);

/// The Huber loss of the squashed scores, summed over the samples. Its gradient is added to `gradient`, if
/// given.
double lossOn(const Model& model, std::span<const Sample> samples, Model* gradient = nullptr);

/// The weights file, in whole numbers.
QByteArray exported(Model& model);
void appendWeights(QByteArray& bytes, std::span<const float> weights, int scale);

} // namespace adoube::trainer
