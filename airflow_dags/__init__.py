"""The stage graph as Airflow tasks."""
