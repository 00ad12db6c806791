#pragma once

#include "search/network_shape.h"
#include "trainer/sample.h"

#include <QByteArray>

namespace adoube::trainer {

/// The evaluation network in floating point, for training. A gradient has the same shape.
using Model = network::Parameters<float>;

/// Sets the initial weights for training.
void randomise(Model& model, std::uint32_t seed);

/// Returns the Huber loss between the softsign of the network's scores and of the targets, summed over the
/// samples. A target is the sample's label, plus a bonus for a large material lead if the label is decisive.
/// Adds its gradient to `gradient`, unless that is null.
double lossOn(const Model& model, std::span<const Sample> samples, Model* gradient = nullptr);

/// Returns the contents of weights.bin: the model quantised to 16-bit integers. The model is not changed.
QByteArray exported(Model& model);
/// Appends each weight times `scale`, rounded and clamped to a big-endian 16-bit integer.
void appendWeights(QByteArray& bytes, std::span<const float> weights, int scale);

} // namespace adoube::trainer
