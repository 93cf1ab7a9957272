"""The local runner's servers, as a worker process sees them."""

import ipaddress
import json
import os

import apache_beam
import psutil

from components import beam


def test_workers_are_served_on_loopback_only(tmp_path):
    def listening(driver):
        sockets = psutil.Process(driver).net_connections()
        return [socket.laddr.ip for socket in sockets if socket.status == psutil.CONN_LISTEN]

    before = listening(os.getpid())
    with beam.running(["--direct_num_workers=2"]) as pipeline:
        found = beam.spread(pipeline, "Driver", [os.getpid()]) | apache_beam.Map(listening)
        _ = found | apache_beam.Map(beam.save_json, tmp_path / "addresses.json")
    addresses = json.loads((tmp_path / "addresses.json").read_text())
    assert len(addresses) > len(before)
    assert all(ipaddress.ip_address(address.removeprefix("::ffff:")).is_loopback for address in addresses)
