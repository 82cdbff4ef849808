#pragma once

namespace judge::sandbox {

/// From now on Ctrl-C, SIGTERM and SIGHUP make every wait for a process throw Cancelled, so that
/// children are killed and scratch folders removed as the stack unwinds.
void catch_interrupts();

/// The signal that arrived, or 0.
int interrupt_signal();

}  // namespace judge::sandbox
