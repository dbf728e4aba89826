#pragma once

#include <gtest/gtest.h>

#include "rig.hpp"

namespace sindarin::test {

inline bool open_gate(const std::function<void()>& send) {
  send();
  return true;
}

class Contract : public testing::TestWithParam<std::string> {
 protected:
  std::unique_ptr<Rig> rig = GetParam() == "real" ? make_real_rig() : make_simulated_rig();
  Desktop desktop = rig->desktop();
  Input& input = desktop.input;
};

}  // namespace sindarin::test
