women: >
  Abena Adriana Aiko Alice Amara Anika Beatriz Bronwen Camille Carmen Chiara Dalia Deborah Elena Esther
  Farah Fatima Grace Hana Helen Imani Ingrid Irina Janet Joanna Karin Keisha Laila Leilani Linh Lucia
  Maeve Marisol Mei Miriam Monique Naomi Nasrin Ngozi Olga Paula Priya Rosa Ruth Seo-yeon Shirin Sunita
  Teresa Thandi Yasmin Zofia
men: >
  Adrian Ahmed Alan Andre Anton Arjun Bilal Bruno Carlos Chidi Colin Daniel Darius Dmitri Eduardo Emre
  Felix Frank Gustavo Hassan Henrik Hiroshi Ibrahim Isaac Jamal Javier Joon Kenji Kofi Lars Leon Luca
  Malik Marcus Mateo Minh Nikos Omar Patrick Pavel Rahul Raymond Samir Sipho Stefan Tariq Tevita Victor
  Wei Yosef
families: >
  Abara Adeyemi Almeida Andersen Aziz Banerjee Baptiste Becker Brennan Castillo Chaudhry Chen Cohen
  Costa Demir Diallo Dlamini Doyle Dubois Farouk Fernandez Fischer Gallagher Haddad Hakimi Horvat Ito
  Ivanov Jansen Kamau Kaplan Kealoha Khan Kim Kowalski Laurent Lindqvist Mahlangu Marino Mendoza Mensah
  Moreau Murray Nair Nakamura Navarro Nguyen Novak Okafor Ortega Osei Papadakis Patel Petrov Quispe
  Rahman Reyes Romano Rossi Santos Sato Shapiro Silva Singh Sokolov Sullivan Tanaka Torres Tran Varga
  Walker Whitaker Wong Yilmaz Zhang
