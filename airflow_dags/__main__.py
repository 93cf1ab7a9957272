"""`python -m airflow_dags` prints the folder to give Airflow, wherever the package is installed."""

from airflow_dags import FOLDER

if __name__ == "__main__":
    print(FOLDER)
